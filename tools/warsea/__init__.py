"""Tools for War on the Sea: the balance simulation and the manual's pictures."""
