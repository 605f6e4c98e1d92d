package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.engine.Engine;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.opponents.Casual;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A command that has run in this process. */
record Run(int status, String out, String err) {
    static final Path HOME = Path.of("target", "home").toAbsolutePath();

    static Run of(Object... arguments) {
        return fed("", arguments);
    }

    static Run fed(String input, Object... arguments) {
        return captured(new BuiltInEngine(), false, input, arguments);
    }

    static Run withEngine(Engine engine, boolean onTerminal, Object... arguments) {
        return captured(engine, onTerminal, "", arguments);
    }

    static int on(Console console, Engine engine, Object... arguments) {
        RecordFiles files = new RecordFiles(List.of(new JsonRecordFormat()));
        return new Dispatcher("1.2.3", List.of(engine, new Casual()), files, HOME, console)
                .run(Arrays.stream(arguments).map(Object::toString).toList());
    }

    private static Run captured(Engine engine, boolean onTerminal, String input, Object[] arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, onTerminal);
        int status = on(console, engine, arguments);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
