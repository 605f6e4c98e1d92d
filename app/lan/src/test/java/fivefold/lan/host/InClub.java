package fivefold.lan.host;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a club of its own. */
@Timeout(180)
abstract class InClub {
    @TempDir
    Path home;

    Club club;

    @BeforeEach
    void openClub() {
        club = new Club(home);
    }

    @AfterEach
    void closeClub() {
        club.close();
    }
}
