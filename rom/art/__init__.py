"""The 3-D board's baked figures and scenery, and the colours that each adapter gives them."""
