package fivefold.product;

import java.nio.file.Path;
import java.util.List;

/** The assembled product, for tests that start it as a user does. */
public final class Product {
    public static final Path FOLDER = Path.of(System.getProperty("fivefold.product"));

    /**
     * For a short process, which ends before eager compiling or a parallel collector has repaid its work. Verifying its
     * classes is left to the tests of the packages. Without the
     * optimising compiler, the trial of vectors would only keep a core busy.
     */
    public static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:Tier3InvocationThreshold=1000"
            + " -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=5000 -XX:+UseSerialGC"
            + " -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote -Dfivefold.vectors=false";

    private Product() {}

    /** A command that runs in this folder, with its home there and these options for Java. */
    public static ProcessBuilder command(Path folder, String options, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(FOLDER.resolve("fivefold").toString()).directory(folder.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().put("FIVEFOLD_HOME", folder.resolve("home").toString());
        command.environment().put("FIVEFOLD_OPTS", QUICK + " " + options);
        // Java would announce options from the environment on standard error.
        command.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return command;
    }
}
