"""Maps the skin in one wide photo onto the same skin in another."""
