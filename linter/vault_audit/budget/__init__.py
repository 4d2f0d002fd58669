"""What every prompt costs, measured for `budget`, `tidy` and the reports."""
