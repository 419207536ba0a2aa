"""What each agent may do: the permission rules in the order in which OpenCode applies them."""
