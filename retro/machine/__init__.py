"""The modelled PC: its scheduler, its devices and the wiring between them."""
