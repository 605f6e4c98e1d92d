package fivefold.session.layout;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.session.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WindowLayoutTest {
    @Test
    void aLayoutComesBackFromTheSettings() {
        Pane torn = new Pane.Tabs(7, List.of("plug.in"), "plug.in");
        WindowLayout layout = new WindowLayout(
                List.of(
                        new WindowLayout.Frame(-5, 20, 1280, 720, true, WindowLayout.standard()),
                        new WindowLayout.Frame(9, 9, 300, 200, false, torn)),
                Set.of("plug.in", "closed"));
        Settings settings = new Settings(Map.of("layout.2.kind", "left over"));

        layout.write(settings);

        assertThat(WindowLayout.read(settings)).isEqualTo(layout);
    }

    @Test
    void aLayoutWithNoPlaceForRecordsIsNotUsed() {
        assertThat(WindowLayout.read(new Settings(Map.of("layout.0.kind", "tabs", "layout.0.views", "a b"))))
                .isNull();
    }

    @Test
    void aViewThatIsGoneTakesItsEmptyStackWithIt() {
        Pane rest = WindowLayout.standard().retaining(view -> view.equals(Pane.RECORDS) || view.endsWith("tree"));

        Pane tree = new Pane.Tabs(5200, List.of("fivefold.view.tree"), "fivefold.view.tree");
        assertThat(((Pane.Split) rest).parts().get(1)).isEqualTo(new Pane.Split(3200, false, List.of(tree)));
    }
}
