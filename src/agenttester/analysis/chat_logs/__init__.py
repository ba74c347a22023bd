"""What rules can see in real conversations: personal details, trouble, and repeated questions."""
