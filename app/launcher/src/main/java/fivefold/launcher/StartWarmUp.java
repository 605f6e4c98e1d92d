package fivefold.launcher;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.text.MessageFormat;
import java.text.SimpleDateFormat;
import java.util.Locale;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Starting Eclipse keeps one core busy with first uses of things. Those of the JDK can be had on another core
 * beforehand, in the order in which Eclipse will come to them.
 */
final class StartWarmUp {
    private StartWarmUp() {}

    static void begin() {
        Thread thread = new Thread(StartWarmUp::useJdk, "warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void useJdk() {
        try {
            SAXParserFactory parsers = SAXParserFactory.newDefaultNSInstance();
            parsers.newSAXParser()
                    .parse(
                            new ByteArrayInputStream("<a b='c'/>".getBytes(StandardCharsets.UTF_8)),
                            new DefaultHandler());
        } catch (ParserConfigurationException | SAXException | IOException impossible) {
            throw new IllegalStateException(impossible);
        }
        new SimpleDateFormat("yyyy", Locale.ENGLISH).setLenient(false);
        new SecureRandom().nextBytes(new byte[8]);
        new MessageFormat("{0,number}").format(new Object[] {1});
    }
}
