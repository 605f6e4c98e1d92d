package fivefold.records.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeldFilesTest {
    private static final List<Integer> PAUSES = List.of(0, 0);

    @Test
    void aChangeIsMadeOnceTheFileIsLetGo() throws IOException {
        assertThat(after(new AccessDeniedException("a"), new FileSystemException("a", null, "in use")))
                .isEqualTo("made");
    }

    @Test
    void aFileThatStaysOpenIsSaidToBe() {
        IOException denied = new AccessDeniedException("a");
        assertThatThrownBy(() -> after(denied, denied, denied))
                .isInstanceOfSatisfying(
                        IOException.class,
                        failure -> assertThat(FileFaults.of(failure))
                                .hasMessage("it is open in another program, or permission is denied"));
    }

    @Test
    void aMissingFileIsNotWaitedFor() {
        assertThatThrownBy(() -> after(new NoSuchFileException("a"))).isInstanceOf(NoSuchFileException.class);
    }

    private static String after(IOException... refusals) throws IOException {
        Iterator<IOException> left = List.of(refusals).iterator();
        return HeldFiles.retrying(
                () -> {
                    if (left.hasNext()) {
                        throw left.next();
                    }
                    return "made";
                },
                PAUSES);
    }
}
