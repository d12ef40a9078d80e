"""Rotor aerodynamics for vehicle models."""
