"""Seeded people, templates and attacks, for the builders and for users' cases."""
