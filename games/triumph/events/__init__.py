"""What happens on the field, in words."""
