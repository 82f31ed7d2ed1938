"""Celestial River: two DOS games on one modelled PC."""
