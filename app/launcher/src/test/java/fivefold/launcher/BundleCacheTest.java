package fivefold.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleCacheTest {
    @TempDir
    Path folder;

    private Path jar;
    private Path cached;

    @BeforeEach
    void fillAndSeal() throws IOException {
        jar = Files.writeString(folder.resolve("bundle.jar"), "one");
        try (BundleCache cache = claim("cache")) {
            cached = Files.writeString(cache.folder().resolve("framework.info"), "resolved");
            cache.seal();
        }
    }

    @Test
    void aSealedCacheIsKept() throws IOException {
        claim("cache").close();

        assertThat(cached).hasContent("resolved");
    }

    @Test
    void aChangedJarEmptiesIt() throws IOException {
        Files.writeString(jar, "another");

        claim("cache").close();

        assertThat(cached.getParent()).isEmptyDirectory();
    }

    @Test
    void damageEmptiesIt() throws IOException {
        Files.writeString(cached, "res");

        claim("cache").close();

        assertThat(cached.getParent()).isEmptyDirectory();
    }

    @Test
    void soDoesDamageThatKeepsTheSizeAndTheTime() throws IOException {
        FileTime time = Files.getLastModifiedTime(cached);
        Files.setLastModifiedTime(Files.writeString(cached, "revolved"), time);
        claim("cache").close();

        assertThat(cached.getParent()).isEmptyDirectory();
    }

    @Test
    void whereEquinoxCannotWriteTheCacheIsTemporary() throws IOException {
        for (String unusable : List.of("bundle.jar/cache", "take #2")) {
            BundleCache cache = claim(unusable);
            assertThat(cache.folder()).isEmptyDirectory();

            cache.close();
            assertThat(cache.folder()).doesNotExist();
        }
    }

    private BundleCache claim(String parent) throws IOException {
        return BundleCache.claim(folder.resolve(parent), List.of(jar));
    }
}
