package fivefold.session.layout;

import fivefold.game.text.Ids;
import fivefold.session.settings.Arrangement;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The whole arrangement.
 *
 * @param frames the main window, then the views torn off into windows of their own
 * @param known every view that existed, so that one that was closed can be told from one that is new
 */
public record WindowLayout(List<Frame> frames, Set<String> known) {
    /** The settings of the perspective that is in use. */
    private static String groupIn(Settings settings) {
        Arrangement chosen = settings.get(Setting.ARRANGEMENT);
        return chosen == Arrangement.ANALYSIS ? "layout" : Ids.of(chosen) + "Layout";
    }

    /** One window: its place on the screen, and what is in it. */
    public record Frame(int x, int y, int width, int height, boolean maximized, Pane content) {}

    public static Pane of(Arrangement arrangement) {
        return switch (arrangement) {
            case ANALYSIS -> standard();
            case STUDY -> study();
            case PLAY -> play();
            case CLASS ->
                boardBeside(3400, views(6000, "room"), views(4000, "moves", "lesson", "evaluation", "review"));
        };
    }

    static Pane standard() {
        return boardBeside(
                3200,
                views(3050, "evaluation", "review", "point"),
                views(5200, "moves", "tree", "find", "explorer"),
                views(1750, "graph"));
    }

    private static Pane play() {
        return boardBeside(2900, views(4400, "play"), views(5600, "moves", "room", "evaluation", "music"));
    }

    private static Pane study() {
        return boardBeside(
                3800,
                views(4500, "training", "lesson", "games"),
                views(3200, "explorer", "moves", "tree"),
                views(2300, "evaluation", "game"));
    }

    /** Every perspective has this shape, so a change between them leaves the records where they are. */
    private static Pane boardBeside(int weight, Pane... column) {
        Pane records = new Pane.Tabs(10_000 - weight, List.of(Pane.RECORDS), Pane.RECORDS);
        return new Pane.Split(1, true, List.of(records, new Pane.Split(weight, false, List.of(column))));
    }

    private static Pane views(int weight, String... names) {
        List<String> ids = Arrays.stream(names).map("fivefold.view."::concat).toList();
        return new Pane.Tabs(weight, ids, ids.get(0));
    }

    /** The stored layout, or null if there is none or it is damaged. */
    public static @Nullable WindowLayout read(Settings settings) {
        String group = groupIn(settings);
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; !text(settings, group + "." + i + ".kind").isEmpty(); i++) {
            String key = group + "." + i;
            frames.add(new Frame(
                    number(settings, key + ".x", 0, -30_000),
                    number(settings, key + ".y", 0, -30_000),
                    number(settings, key + ".width", 1280, 100),
                    number(settings, key + ".height", 720, 100),
                    settings.get(Setting.flag(key + ".maximized", false)),
                    readPane(settings, key)));
        }
        boolean hasRecords =
                frames.stream().anyMatch(frame -> frame.content().views().contains(Pane.RECORDS));
        return hasRecords ? new WindowLayout(frames, Set.copyOf(words(text(settings, group + ".known")))) : null;
    }

    public void write(Settings settings) {
        String group = groupIn(settings);
        Map<String, String> entries = new HashMap<>();
        entries.put(group + ".known", String.join(" ", new TreeSet<>(known)));
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            String key = group + "." + i;
            entries.put(key + ".x", Integer.toString(frame.x()));
            entries.put(key + ".y", Integer.toString(frame.y()));
            entries.put(key + ".width", Integer.toString(frame.width()));
            entries.put(key + ".height", Integer.toString(frame.height()));
            entries.put(key + ".maximized", Boolean.toString(frame.maximized()));
            writePane(frame.content(), key, entries);
        }
        settings.replaceGroup(group, entries);
    }

    private static Pane readPane(Settings settings, String key) {
        int weight = number(settings, key + ".weight", 5000, 1);
        String kind = text(settings, key + ".kind");
        if (kind.equals("tabs")) {
            return new Pane.Tabs(weight, words(text(settings, key + ".views")), text(settings, key + ".front"));
        }
        List<Pane> parts = IntStream.iterate(
                        0, i -> !text(settings, key + "." + i + ".kind").isEmpty(), i -> i + 1)
                .mapToObj(i -> readPane(settings, key + "." + i))
                .toList();
        return new Pane.Split(weight, kind.equals("row"), parts);
    }

    private static void writePane(Pane pane, String key, Map<String, String> entries) {
        entries.put(key + ".weight", Integer.toString(pane.weight()));
        if (pane instanceof Pane.Tabs tabs) {
            entries.put(key + ".kind", "tabs");
            entries.put(key + ".views", String.join(" ", tabs.views()));
            entries.put(key + ".front", tabs.front());
        } else if (pane instanceof Pane.Split split) {
            entries.put(key + ".kind", split.horizontal() ? "row" : "column");
            for (int i = 0; i < split.parts().size(); i++) {
                writePane(split.parts().get(i), key + "." + i, entries);
            }
        }
    }

    private static List<String> words(String text) {
        return Arrays.stream(text.split(" ")).filter(word -> !word.isEmpty()).toList();
    }

    private static String text(Settings settings, String key) {
        return settings.get(Setting.text(key));
    }

    private static int number(Settings settings, String key, int fallback, int least) {
        return settings.get(Setting.number(key, fallback, least, 1_000_000));
    }
}
