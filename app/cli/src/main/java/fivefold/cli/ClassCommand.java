package fivefold.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Engine;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.Interfaces;
import fivefold.lan.LanException;
import fivefold.lan.Secrets;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.classroom.RunningClass;
import fivefold.lan.classroom.SavedClass;
import fivefold.lan.host.ClassControl;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.RoomServer;
import fivefold.lan.room.RoomConnection;
import fivefold.records.RecordException;
import fivefold.study.lessons.Page;
import fivefold.web.ClassSite;
import fivefold.web.QrCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Serves lessons, puzzles and drills to a class, without a window. */
@Command(name = "class", sortOptions = false)
final class ClassCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ClassCommand.class);

    private final Engines engines;
    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            descriptionKey = "class.files",
            parameterConsumer = FileArguments.class)
    private List<Path> files = new ArrayList<>();

    @Option(names = "--bind", paramLabel = "ADDRESS")
    private String bind = Interfaces.chosen();

    @Option(names = "--port", paramLabel = "PORT", converter = OptionValues.Port.class, descriptionKey = "class.port")
    private int port = ClassSite.USUAL_PORT;

    @Option(names = "--room-port", paramLabel = "PORT", converter = OptionValues.Port.class)
    private int roomPort;

    @Option(names = "--code", paramLabel = "CODE", descriptionKey = "class.code")
    private String code = "";

    @Option(names = "--drill", paramLabel = "COLOR", descriptionKey = "class.drill")
    private @Nullable Side drilled;

    @Option(names = "--new", descriptionKey = "class.new")
    private boolean afresh;

    @Option(names = "--unlisted")
    private boolean unlisted;

    @Option(names = "--json", descriptionKey = "class.json")
    private boolean json;

    @Mixin
    private final FileOptions options = new FileOptions();

    ClassCommand(Engines engines, StudyFiles studies, Path home, Console console) {
        this.engines = engines;
        this.studies = studies;
        this.home = home;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        if (code.length() > Secrets.LONGEST_CODE) {
            throw new UsageException(TEXT.get("class.longCode", Secrets.LONGEST_CODE));
        }
        Map<String, Assignment> work = new LinkedHashMap<>();
        List<TerminalClass.LessonPage> pages = new ArrayList<>();
        Position board = null;
        for (Path file : files) {
            Study study = studies.read(file, options).study();
            Assignment assignment = assignmentOf(file, study, work.keySet());
            work.put(assignment.name(), assignment);
            board = requireNonNullElse(board, study.chapter(0).start());
            if (assignment.kind() == Assignment.Kind.LESSON) {
                Page.allOf(study)
                        .forEach(page -> pages.add(new TerminalClass.LessonPage(assignment.name(), study, page)));
            }
        }
        Terminal terminal = new Terminal(console);
        try (RoomConnection connection = open(terminal)) {
            ClassControl control =
                    requireNonNull(requireNonNull(connection.server()).classControl());
            control.withdraw(name -> !work.containsKey(name));
            work.values().forEach(control::set);
            invite(connection);
            new TerminalClass(connection.guest(), control, pages, requireNonNull(board), console).run(terminal);
        }
        return ExitStatus.DONE;
    }

    private Assignment assignmentOf(Path file, Study study, Set<String> taken) throws RecordException {
        String stem = StudyFiles.nameOf(file);
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " (" + number + ")";
        }
        Assignment.Kind drill = drilled == Side.BLACK ? Assignment.Kind.DRILL_BLACK : Assignment.Kind.DRILL_WHITE;
        try {
            return Assignment.of(drilled == null ? Assignment.Kind.suiting(study) : drill, name, study);
        } catch (RecordException unfit) {
            throw unfit.in(file.toString());
        }
    }

    private RoomConnection open(Terminal terminal) throws RecordException, LanException {
        Engine engine = engines.find(Engine.DEFAULT_ID);
        Consumer<String> warnings = warning -> terminal.execute(() -> console.tell(warning));
        ClassSite site = new ClassSite(bind, port);
        SavedClass saved = new SavedClass(home, site.port(), warnings);
        SavedClass.Identity earlier = saved.identity();
        boolean resumes = earlier != null
                && !afresh
                && port != 0
                && (code.isBlank() || Secrets.sameCode(code, earlier.browserCode()));
        if (resumes) {
            terminal.execute(() -> console.tell(TEXT.get("class.resumed")));
        } else {
            RunningClass.finish(home, saved, engine, warnings);
        }
        HostOptions hosting = new HostOptions(
                home,
                bind,
                resumes && roomPort == 0 ? requireNonNull(earlier).port() : roomPort,
                Secrets.newCode(),
                TEXT.get("class.coach"),
                !unlisted,
                warnings);
        return site.open(hosting, code.isBlank() ? Secrets.newCode() : code.strip(), saved, engine, terminal);
    }

    private void invite(RoomConnection connection) throws IOException {
        RoomServer server = requireNonNull(connection.server());
        List<String> links = connection.links();
        if (json) {
            console.print(new JsonObject()
                    .put("url", links.get(0))
                    .put("urls", links)
                    .put("code", connection.browserCode())
                    .put("room", server.addresses().get(0).toString())
                    .put("roomCode", server.code())
                    .toString());
            return;
        }
        console.print(String.join("\n", links));
        if (console.isScreen()) {
            console.write(new QrCode(links.get(0)).forTerminal());
        }
        console.print(Console.harmless(TEXT.get("class.invitation", connection.invitation())));
    }
}
