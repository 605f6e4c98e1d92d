package fivefold.product.window;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a desktop of its own. */
abstract class OnDesktop {
    static final String GAME = """
            {"rule": "renju", "moves": "h8 h9 i9 g7 i7 g9 i8 i10"}""";

    Desktop desktop;

    @BeforeEach
    void openDesktop(@TempDir Path folder) throws IOException {
        desktop = new Desktop(folder.toRealPath());
    }

    @AfterEach
    void closeDesktop() {
        desktop.close();
    }

    static Study read(Path file) throws RecordException {
        return new RecordFiles(List.of(new JsonRecordFormat()))
                .read(file, Reading.under(Rule.FREESTYLE), Progress.NONE)
                .study();
    }
}
