"""What an opener costs, and which are the best."""
