"""Driving a job: its progress on a terminal, and several cores."""
