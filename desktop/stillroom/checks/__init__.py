"""The check language and its evaluator."""
