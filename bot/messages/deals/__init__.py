"""Offers, deals and the editor of drafts."""
