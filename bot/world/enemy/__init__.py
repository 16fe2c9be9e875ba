"""What the enemy has, is doing and will have. `model.py` joins the parts."""
