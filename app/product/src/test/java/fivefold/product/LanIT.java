package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Games between separate processes of the product, on loopback. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LanIT {
    @TempDir
    private Path folder;

    private final List<Process> started = new ArrayList<>();
    private int port;

    @BeforeEach
    void choosePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    @AfterEach
    void endProcesses() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void aGuestFindsTheRoomAndEverybodyEndsWithTheSameRecord() throws Exception {
        Process host = host("h8\nsay good luck\ni8\nj8\nk8\nl8\n");
        host.getOutputStream().close();
        Process guest;
        String first;
        do {
            // A room is announced only after some seconds of making sure that its name is free.
            guest = start("1\nh9\ni9\nj9\nk9\n", "join", "--code", "abc", "--save", "guest.json");
            first = guest.inputReader(UTF_8).readLine();
        } while (first == null);
        assertThat(first).contains("127.0.0.1:" + port, "a game with Host");
        guest.getOutputStream().close();
        assertThat(String.join("\n", guest.inputReader(UTF_8).lines().toList()))
                .contains("<Host> good luck", "Black wins with h8–l8");
        assertThat(List.of(host.waitFor(), guest.waitFor())).containsOnly(0);
        assertThat(folder.resolve("guest.json"))
                .hasSameBinaryContentAs(folder.resolve("host.json"))
                .content(UTF_8)
                .contains("\"result\": \"black\"");
    }

    @Test
    void aKilledHostResumesItsGame() throws Exception {
        Process host = host("h8\n");
        Process guest = start("h9\n", "join", "127.0.0.1:" + port, "--code", "abc", "--save", "guest.json");
        BufferedReader seen = guest.inputReader(UTF_8);
        await(seen, "move 2, h9");
        host.destroyForcibly().waitFor();
        await(seen, "Reconnecting");
        host("i8\n");
        await(seen, "move 3, i8");
        guest.getOutputStream().close();
        assertThat(guest.waitFor()).isZero();
        assertThat(folder.resolve("guest.json")).content(UTF_8).contains("\"h8\", \"h9\", \"i8\"");
    }

    @Test
    void aScriptEndsWhenItsOpponentLeavesAndKeepsItsMovesThroughARequest() throws Exception {
        Process host = host("h8\ni8\nj8\nk8\nl8\n");
        Process guest = start("draw\nh9\ni9\n", "join", "127.0.0.1:" + port, "--code", "abc");
        host.getOutputStream().close();
        guest.getOutputStream().close();
        assertThat(List.of(guest.waitFor(), host.waitFor())).containsOnly(0);
        assertThat(folder.resolve("host.json")).content(UTF_8).contains("[\"h8\", \"h9\", \"i8\", \"i9\", \"j8\"]");
    }

    private Process host(String typed) throws IOException {
        Process host = start(
                typed,
                "host",
                "--port",
                Integer.toString(port),
                "--code",
                "abc",
                "--name",
                "Host",
                "--save",
                "host.json");
        await(host.errorReader(UTF_8), "join code abc");
        return host;
    }

    private Process start(String typed, String... arguments) throws IOException {
        Process process = Product.command(folder, "-Dfivefold.lan.address=127.0.0.1 -Dnet.mdns.port=" + port, arguments)
                .start();
        started.add(process);
        process.getOutputStream().write(typed.getBytes(UTF_8));
        process.getOutputStream().flush();
        return process;
    }

    private static void await(BufferedReader lines, String words) {
        assertThat(lines.lines().anyMatch(line -> line.contains(words)))
                .as(words)
                .isTrue();
    }
}
