package fivefold.product.window;

/**
 * What one person does between starting Fivefold and leaving it. Each visit runs in a process of its own, inside the
 * real product, so a class that implements this needs a constructor without arguments.
 */
interface Visit {
    void play(Player player) throws Exception;
}
