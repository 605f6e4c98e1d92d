package fivefold.cli;

import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleTheme;
import fivefold.database.games.Filter;
import fivefold.database.games.GameColumn;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.game.GameException;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.game.play.TimeControl;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.RecordFiles;
import fivefold.study.proof.ProofStorage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs its command, and turns each kind of failure into a message and an exit status. */
final class Dispatcher {
    private static final Messages TEXT = Messages.of(Dispatcher.class);

    private static final Set<Class<?>> WHOLE_NUMBERS = Set.of(int.class, long.class, Integer.class, Long.class);

    private final String version;
    private final Console console;
    private final CommandLine parser;

    Dispatcher(String version, List<Engine> published, RecordFiles files, Path home, Console console) {
        Engines engines = new Engines(published, home);
        this.version = version;
        this.console = console;
        StudyFiles studies = new StudyFiles(files, console);
        CommandSpec root = CommandSpec.create()
                .name("fivefold")
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .scopeType(ScopeType.INHERIT)
                        .build())
                .addOption(
                        OptionSpec.builder("-V", "--version").versionHelp(true).build());
        parser = new CommandLine(root)
                .addSubcommand(new ShowCommand(studies, console))
                .addSubcommand(new AnalyzeCommand(engines, studies, console))
                .addSubcommand(new SolveCommand(studies, console))
                .addSubcommand(new ProveCommand(engines, studies, home, console))
                .addSubcommand(new VerifyCommand(engines, studies, home, console))
                .addSubcommand(new InfoCommand(studies, console))
                .addSubcommand(new ConvertCommand(studies))
                .addSubcommand(new ReviewCommand(engines, studies, home, console))
                .addSubcommand(new DiagramCommand(engines, studies))
                .addSubcommand(new CommandLine(new DatabaseCommand())
                        .addSubcommand(new ImportCommand(studies, home, console))
                        .addSubcommand(new SearchCommand(studies, home, console))
                        .addSubcommand(new ListCommand(studies, home, console))
                        .addSubcommand(new PlayerCommand(home, console))
                        .addSubcommand(new ReviewGamesCommand(engines, home, console))
                        .addSubcommand(new MyNamesCommand(home, console)))
                .addSubcommand(new OpeningsCommand(engines, studies, console))
                .addSubcommand(new AtlasCommand(studies, home, console))
                .addSubcommand(new GrowAtlasCommand(home, console))
                .addSubcommand(new ExpandCommand(engines, studies, console))
                .addSubcommand(new Swap2Command(engines, studies, console))
                .addSubcommand(new PuzzlesCommand(studies, console))
                .addSubcommand(new LessonCommand(studies))
                .addSubcommand(new ClassCommand(engines, studies, home, console))
                .addSubcommand(new RosterCommand(studies, home, console))
                .addSubcommand(new PlayCommand(engines, studies, home, console))
                .addSubcommand(new HostCommand(studies, home, console))
                .addSubcommand(new JoinCommand(studies, home, console))
                .addSubcommand(new MatchCommand(engines, studies, home, console))
                .addSubcommand(new BenchCommand(engines, console))
                .addSubcommand(new EngineCommand(engines, version, console))
                .addSubcommand(new CompletionCommand(root, console))
                .registerConverter(Rule.class, text -> OptionValues.oneOf(Rule.class, text))
                .registerConverter(Side.class, text -> OptionValues.oneOf(Side.class, text))
                .registerConverter(Filter.Opener.class, text -> OptionValues.oneOf(Filter.Opener.class, text))
                .registerConverter(Filter.Outcome.class, text -> OptionValues.oneOf(Filter.Outcome.class, text))
                .registerConverter(GameColumn.class, text -> OptionValues.oneOf(GameColumn.class, text))
                .registerConverter(PuzzleTheme.class, text -> OptionValues.oneOf(PuzzleTheme.class, text))
                .registerConverter(Puzzle.Level.class, text -> OptionValues.oneOf(Puzzle.Level.class, text))
                .registerConverter(Path.class, FileArguments::path)
                .registerConverter(Opening.class, OptionValues::opening)
                .registerConverter(Charset.class, OptionValues::encoding)
                .registerConverter(Duration.class, OptionValues::time)
                .registerConverter(OpeningRule.class, OptionValues::openingRule)
                .registerConverter(TimeControl.class, OptionValues::clock)
                .setExpandAtFiles(false);
    }

    boolean isCommand(String word) {
        return parser.getSubcommands().containsKey(word);
    }

    /** Returns the exit status. */
    int run(List<String> arguments) {
        CommandLine chosen = parser;
        try {
            ParseResult parsed = parser.parseArgs(arguments.toArray(String[]::new));
            List<CommandLine> named = parsed.asCommandLineList();
            chosen = named.get(named.size() - 1);
            return execute(chosen).code();
        } catch (UnmatchedArgumentException unknown) {
            return misuse(unknown.getCommandLine(), describe(unknown));
        } catch (ParameterException malformed) {
            return misuse(malformed.getCommandLine(), describe(malformed));
        } catch (UsageException mismatch) {
            return misuse(chosen, String.valueOf(mismatch.getMessage()));
        } catch (Console.ReaderGone satisfied) {
            return ExitStatus.DONE.code();
        } catch (GameException | RecordException | EngineException | ProofStorage.Failure | IOException fault) {
            console.tell(String.valueOf(fault.getMessage()));
            return ExitStatus.BAD_INPUT.code();
        }
    }

    private ExitStatus execute(CommandLine chosen) throws RecordException, IOException {
        if (parser.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
            console.print(helpFor(chosen));
        } else if (parser.isVersionHelpRequested()) {
            console.print(TEXT.get("version", version));
        } else if (chosen.getCommand() instanceof CliCommand job) {
            return job.run();
        } else {
            throw new UsageException(TEXT.get("usage.noCommand"));
        }
        return ExitStatus.DONE;
    }

    private String helpFor(CommandLine command) {
        parser.setResourceBundle(ResourceBundle.getBundle("fivefold.cli.help"));
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
    }

    private String describe(UnmatchedArgumentException unknown) {
        String word = unknown.getUnmatched().get(0);
        if (unknown.isUnknownOption()) {
            return TEXT.get("usage.unknownOption", word);
        }
        return unknown.getCommandLine().getParent() == null
                ? TEXT.get(
                        "usage.unknownCommand",
                        word,
                        String.join(", ", parser.getSubcommands().keySet()))
                : TEXT.get("usage.extraArgument", word);
    }

    /** The parser's own messages are in English only. */
    private static String describe(ParameterException fault) {
        if (fault instanceof MissingParameterException missing) {
            return TEXT.get("usage.missing", nameOf(missing.getMissing().get(0), true));
        }
        if (fault instanceof OverwrittenOptionException repeated) {
            return TEXT.get("usage.repeated", nameOf(repeated.getOverwritten(), false));
        }
        ArgSpec argument = fault.getArgSpec();
        if (argument == null || !(fault.getCause() instanceof TypeConversionException refusal)) {
            return String.valueOf(fault.getMessage());
        }
        return argument.converters().length == 0 && WHOLE_NUMBERS.contains(argument.auxiliaryTypes()[0])
                ? TEXT.get("usage.notWhole", nameOf(argument, false), fault.getValue())
                : TEXT.get("usage.badValue", nameOf(argument, false), refusal.getMessage());
    }

    private static String nameOf(ArgSpec argument, boolean withLabel) {
        return argument instanceof OptionSpec option
                ? option.longestName() + (withLabel ? " " + option.paramLabel() : "")
                : argument.paramLabel();
    }

    private int misuse(CommandLine command, String message) {
        console.tell(TEXT.get("usage.fault", message, command.getCommandSpec().qualifiedName()));
        return ExitStatus.BAD_USAGE.code();
    }
}
