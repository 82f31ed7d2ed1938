"""The screens of War on the Sea, in 80×25 text."""
