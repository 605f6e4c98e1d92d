package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's first command, in a clone of what is committed. */
class CloneIT {
    @Test
    void aFreshCloneBuildsItselfAndAnalysesASample(@TempDir Path folder) {
        Path checkout = Path.of(System.getProperty("fivefold.checkout"));
        assumeTrue(Files.exists(checkout.resolve(".git")), "these sources are no git repository");
        assumeTrue(
                Boolean.getBoolean("fivefold.clone"),
                "a second build takes a minute, so it needs -Dfivefold.clone=true");
        Path clone = folder.resolve("my clone");
        Packages.succeed("git", "clone", "--quiet", "file://" + checkout, clone);

        String answer = Packages.succeed(
                "env",
                "FIVEFOLD_HOME=" + folder.resolve("home"),
                clone.resolve("fivefold"),
                "analyze",
                clone.resolve("samples/welcome.json"),
                "--at=12",
                "--depth=4",
                "--json");

        assertThat(answer).startsWith("{").contains("\"pv\":[");
    }
}
