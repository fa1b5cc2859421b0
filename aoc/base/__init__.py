"""What every other room may use: errors, files, answers, the calendar, terminal manners."""
