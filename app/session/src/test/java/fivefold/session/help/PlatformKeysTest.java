package fivefold.session.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlatformKeysTest {
    private static final Path MODEL = Path.of("../workbench/src/main/resources/Application.e4xmi");

    @Test
    void noKeyIsOneThatMacOsKeeps() throws IOException {
        assertThat(keysOn(PlatformKeys.MACOS))
                .doesNotContain(("M1+H M1+M3+H M1+M M1+M3+M M1+M2+Q M1+M2+M3+Q M1+M4+Q M1+M4+F M1+M3+D M1+M3+ESC"
                                + " M1+SPACE M1+M3+SPACE M4+SPACE M1+TAB M1+` M1+M2+3 M1+M2+4 M1+M2+5 M1+M2+/"
                                + " M1+F1 M1+F2 M1+F3 M1+F5 M1+M3+F5 M1+M3+8 F11 M2+F11 INSERT")
                        .split(" "))
                .noneMatch(key -> key.matches("M4\\+(ARROW_.*|F\\d+)"));
    }

    @Test
    void noKeyIsOneThatWindowsOrItsChineseInputKeeps() throws IOException {
        assertThat(keysOn(PlatformKeys.WINDOWS))
                .doesNotContain(("M3+F4 M3+TAB M3+ESC M3+SPACE M1+ESC M1+M2+ESC F10 M2+F10"
                                + " M1+SPACE M2+SPACE M1+. M1+M2+F M1+M2+B M1+M2+0")
                        .split(" "))
                .as("AltGr arrives as Ctrl+Alt, and types letters")
                .noneMatch(key -> key.contains("M1") && key.contains("M3"));
    }

    @ParameterizedTest
    @EnumSource
    void noKeyDoesTwoThings(PlatformKeys platform) throws IOException {
        assertThat(keysOn(platform)).hasSizeGreaterThan(90).doesNotHaveDuplicates();
    }

    @Test
    void messagesNameTheKeysOfTheSystem() {
        String message = "(Ctrl+Shift+Q), Ctrl+F, Ctrl+Shift+F5, 提示（F11）, Shift+F11, Ctrl+click";
        assertThat(PlatformKeys.MACOS.reword(message))
                .isEqualTo("(Cmd+Shift+U), Cmd+F, Cmd+Shift+F5, 提示（F10）, Shift+F10, Cmd+click");
        assertThat(PlatformKeys.LINUX.reword(message)).isEqualTo(message);
    }

    private static List<String> keysOn(PlatformKeys platform) throws IOException {
        return Pattern.compile("keySequence=\"(.*?)\"")
                .matcher(Files.readString(MODEL))
                .results()
                .map(binding -> platform.keyFor(binding.group(1)))
                .toList();
    }
}
