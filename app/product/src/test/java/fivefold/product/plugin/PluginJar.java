package fivefold.product.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Packs {@link FirstPointEngine} as a plug-in. */
public final class PluginJar {
    private static final String MANIFEST = """
            Manifest-Version: 1.0
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: %s
            Service-Component: engine.xml
            Import-Package: fivefold.engine,fivefold.game,fivefold.game.study,%s
            """;
    private static final String COMPONENT = """
            <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="first">
              <implementation class="fivefold.product.plugin.FirstPointEngine"/>
              <service><provide interface="fivefold.engine.Engine"/></service>
            </scr:component>
            """;

    private PluginJar() {}

    /** Writes a bundle that needs one package besides Fivefold's. */
    public static void write(Path jar, String neededPackage) throws IOException {
        String headers = MANIFEST.formatted(jar.getFileName(), neededPackage);
        Manifest manifest = new Manifest(new ByteArrayInputStream(headers.getBytes(UTF_8)));
        String classFile = FirstPointEngine.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream engine = PluginJar.class.getResourceAsStream("/" + classFile)) {
            out.putNextEntry(new JarEntry("engine.xml"));
            out.write(COMPONENT.getBytes(UTF_8));
            out.putNextEntry(new JarEntry(classFile));
            engine.transferTo(out);
        }
    }
}
