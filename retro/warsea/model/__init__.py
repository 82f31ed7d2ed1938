"""The rules of War on the Sea. Nothing here knows a screen or a device."""
