"""The look that all games share: Greek pottery, in flat colours."""
