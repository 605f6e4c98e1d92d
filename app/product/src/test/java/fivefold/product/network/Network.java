package fivefold.product.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.product.Packages;
import fivefold.product.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Computers on one {@link Hub}, each a network namespace. They have no router, and reach nothing else. */
final class Network implements AutoCloseable {
    private static final String TRIAL =
            "command -v nsenter curl && unshare --map-root-user --net ip tuntap add name trial mode tap";

    private final Path folder;
    private final List<Process> started = new ArrayList<>();
    private final Process hub;

    /** Skips the test where the system does not allow it. */
    Network(Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        assumeTrue(
                new ProcessBuilder("bash", "-c", TRIAL).start().waitFor() == 0,
                "network namespaces with TAP devices cannot be made here");
        hub = start(new ProcessBuilder(
                        "unshare",
                        "--map-root-user",
                        "--net",
                        System.getProperty("java.home") + "/bin/java",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Hub.class.getName())
                .redirectErrorStream(true));
    }

    /** A computer with a folder of this name. */
    Computer add(String name, String address) throws IOException {
        tellHub("add " + name);
        Process holder = start(new ProcessBuilder(inside(hub, "unshare", "--net", "sh", "-c", "echo; exec cat")));
        holder.inputReader(UTF_8).readLine();
        Packages.succeed(inside(hub, "ip", "link", "set", "dev", name, "netns", Long.toString(holder.pid()))
                .toArray());
        Computer computer = new Computer(name, holder);
        computer.run("sh", "-c", "ip link set dev lo up && ip link set dev $0 up", name);
        computer.takeAddress(address);
        return computer;
    }

    @Override
    public void close() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    private Process start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        started.add(process);
        return process;
    }

    private void tellHub(String line) throws IOException {
        hub.getOutputStream().write((line + "\n").getBytes(UTF_8));
        hub.getOutputStream().flush();
        assertThat(hub.inputReader(UTF_8).lines().anyMatch(line::equals))
                .as(line)
                .isTrue();
    }

    private static List<String> inside(Process holder, String... command) {
        return Stream.concat(
                        Stream.of("nsenter", "--target=" + holder.pid(), "--user", "--net", "--preserve-credentials"),
                        Stream.of(command))
                .toList();
    }

    final class Computer {
        private final String name;
        private final Process holder;

        private Computer(String name, Process holder) {
            this.name = name;
            this.holder = holder;
        }

        Path file(String relative) {
            return folder.resolve(name).resolve(relative);
        }

        /** Runs a program, and gives its output. */
        String run(String... command) {
            return Packages.succeed(inside(holder, command).toArray());
        }

        Dialogue fivefold(String... arguments) throws IOException {
            ProcessBuilder command = Product.command(Files.createDirectories(file("")), "", arguments);
            command.command().addAll(0, inside(holder));
            return new Dialogue(start(command.redirectErrorStream(true)));
        }

        /** In place of the one that it had. */
        void takeAddress(String address) {
            run("sh", "-c", "ip address flush dev $0 && ip address add $1/24 dev $0", name, address);
        }

        /** The computer is not told, as when it is carried out of range. */
        void cut() throws IOException {
            tellHub("cut " + name);
        }

        void mend() throws IOException {
            tellHub("mend " + name);
        }
    }
}
