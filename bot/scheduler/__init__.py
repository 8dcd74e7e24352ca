"""What is due, and its delivery through a Platform. The database is the schedule."""
