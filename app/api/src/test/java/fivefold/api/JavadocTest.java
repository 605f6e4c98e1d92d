package fivefold.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JavadocTest {
    @ParameterizedTest
    @MethodSource("fivefold.api.Api#packages")
    void allThatAPlugInCanSeeHasAComment(String packageName) throws IOException {
        List<Path> sources = Api.sources(packageName);

        assertThat(sources).anyMatch(file -> file.endsWith("package-info.java"));
        assertThat(Undocumented.in(sources)).as("without a doc comment").isEmpty();
    }

    @Test
    void eachKindOfMissingCommentIsFound(@TempDir Path folder) throws IOException {
        Path info = Files.writeString(folder.resolve("package-info.java"), "package p;");
        Path type = Files.writeString(folder.resolve("A.java"), """
                public interface A {
                    int CONSTANT = 1;
                    /* Not a doc comment. */ void bare(int i);
                    /** */ void blank();
                    /** Said. */ void said();
                    private void hidden() {}
                    /** Said. */ enum E { X, Y {} }
                    /**
                     * Said.
                     * @param x said
                     */
                    record R(int x, int y) { public R {} public String toString() { return ""; } }
                    class C { protected C() {} void hidden() {} private class D { public void hidden() {} } }
                }
                """);

        assertThat(Undocumented.in(List.of(info, type)))
                .containsExactly(
                        "package p",
                        "A",
                        "A.CONSTANT",
                        "A.bare(int)",
                        "A.blank()",
                        "@param of A.R.y",
                        "A.R.<init>(int, int)",
                        "A.C",
                        "A.C.<init>()");
    }
}
