"""The tools that rebuild shipped files and generated pages."""
