package fivefold.game;

enum Pass implements Move {
    INSTANCE;

    @Override
    public String toString() {
        return "pass";
    }
}
