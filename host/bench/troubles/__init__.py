"""How often the report finds planted troubles, and flags a child who has none: python -m bench.troubles"""
