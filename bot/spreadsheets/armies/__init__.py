"""Army lists as list builders export them: what each line is, and the army that they make."""
