"""How the evaluators are trained. Playing imports none of this."""
