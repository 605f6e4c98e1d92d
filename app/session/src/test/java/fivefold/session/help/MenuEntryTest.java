package fivefold.session.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MenuEntryTest {
    private static final List<MenuEntry> ENTRIES = List.of(
            entry("Save As…", "File", false),
            entry("Export Report", "File", true),
            entry("Reset Layout", "Window", true),
            entry("Report a Fault", "Help", true),
            entry("Grades", "Report", true));

    @Test
    void aLabelThatBeginsWithTheWordsComesFirstAndAMenuThatHasThemLast() {
        assertThat(labelsFor("ＲＥＰＯＲＴ")).containsExactly("Report a Fault", "Export Report", "Grades");
    }

    @Test
    void everyWordMustBeThereInAnyOrder() {
        assertThat(labelsFor("lay window")).containsExactly("Reset Layout");
    }

    @Test
    void whatCannotBeDoneNowComesLast() {
        assertThat(labelsFor("file")).containsExactly("Export Report", "Save As…");
    }

    private static List<String> labelsFor(String query) {
        return MenuEntry.matching(ENTRIES, query).stream().map(MenuEntry::label).toList();
    }

    private static MenuEntry entry(String label, String menu, boolean enabled) {
        return new MenuEntry(label, menu, "", enabled, () -> {});
    }
}
