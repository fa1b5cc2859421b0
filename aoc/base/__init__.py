"""What every other room may use: errors, files, the calendar and terminal manners."""
