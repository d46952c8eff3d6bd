"""Damage, jobs, crew, parts and rolls."""
