"""The art baker: rigged models, their poses and the scenery, made into the sheets in rom/art."""
