"""Finds copies of one skill, agent or command across repositories, and measures how they differ."""
