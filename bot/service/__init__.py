"""What runs between interactions: the scheduler, delivery, and the computers' process."""
