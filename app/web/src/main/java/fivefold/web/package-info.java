/** A class in the browser: the web server, its page and its QR code. */
@NullMarked
package fivefold.web;

import org.jspecify.annotations.NullMarked;
