import UIKit

extension Sketch {
    static var animals: KeyValuePairs<String, () -> Void> {
        [
            "bear": bear, "cat": cat, "fox": fox, "frog": frog, "koala": koala, "lion": lion, "monkey": monkey,
            "owl": owl, "panda": panda, "pig": pig, "rabbit": rabbit, "tiger": tiger,
        ]
    }

    private static func eyes(_ x: CGFloat, _ y: CGFloat, size: CGFloat = 7) {
        mirrored { disc(x, y, size, ink) }
        for side in [x, 100 - x] { disc(side + size * 0.16, y - size * 0.18, size * 0.32, 0xFFFFFF) }
    }

    private static func snout(_ y: CGFloat, nose: UInt32 = ink) {
        mirrored { curve(from: (50, y + 5), via: (47, y + 12), to: (42, y + 8)) }
        patch(nose, (46.5, y), (53.5, y), (50, y + 3.5))
    }

    private static func roundEars(_ x: CGFloat, _ y: CGFloat, _ size: CGFloat, outer: UInt32, inner: UInt32) {
        mirrored {
            disc(x, y, size, outer)
            disc(x, y, size * 0.55, inner)
        }
    }

    private static func bear() {
        roundEars(23, 27, 27, outer: 0x96613D, inner: 0xD9AE84)
        oval(50, 55, 78, 70, 0xA86F47)
        oval(50, 68, 34, 28, 0xEBCBA4)
        eyes(35, 50)
        snout(62)
    }

    private static func cat() {
        mirrored {
            patch(0x7D8794, (17, 46), (18, 14), (44, 29))
            patch(0xF4B6BE, softness: 2, (23, 38), (23, 23), (35, 30))
        }
        oval(50, 57, 78, 64, 0x929CA9)
        oval(50, 70, 32, 22, 0xF2F4F7)
        eyes(34, 54)
        snout(63, nose: 0xE8788A)
        mirrored {
            for y in [-4.0, 4] { curve(from: (28, 68 + y / 2), via: (18, 67 + y), to: (7, 68 + 1.6 * y), width: 1.3) }
        }
    }

    private static func fox() {
        mirrored {
            patch(0xE0672B, (15, 46), (16, 11), (44, 30))
            patch(0x5B3A2A, softness: 2, (21, 36), (21, 21), (33, 29))
        }
        patch(0xFBEBDD, softness: 10, (12, 57), (50, 45), (88, 57), (68, 76), (50, 85), (32, 76))
        patch(
            0xF28038, softness: 8, (11, 54), (21, 36), (38, 29), (62, 29), (79, 36), (89, 54), (62, 62), (50, 80),
            (38, 62))
        eyes(35, 52)
        oval(50, 82, 12, 9, ink)
    }

    private static func frog() {
        mirrored { disc(29, 32, 30, 0x6DBE55) }
        oval(50, 59, 86, 58, 0x6DBE55)
        mirrored {
            disc(29, 32, 19, 0xFFFFFF)
            oval(20, 62, 11, 8, 0xF4A6A0)
            disc(45, 52, 2.4, 0x3F7F35)
        }
        eyes(30, 32, size: 10)
        curve(from: (31, 64), via: (50, 80), to: (69, 64), width: 2.4)
    }

    private static func koala() {
        roundEars(19, 35, 34, outer: 0x939BA6, inner: 0xEFD9DE)
        oval(50, 56, 68, 64, 0xADB5BF)
        eyes(33, 54, size: 6.5)
        oval(50, 61, 17, 24, 0x444A55)
        curve(from: (44, 77), via: (50, 81), to: (56, 77))
    }

    private static func lion() {
        for tuft in 0..<12 {
            let angle = CGFloat(tuft) * .pi / 6
            disc(50 + 34 * cos(angle), 50 + 34 * sin(angle), 25, 0xC4692B)
        }
        disc(50, 50, 70, 0xC4692B)
        roundEars(29, 29, 15, outer: 0xF5B94B, inner: 0xDE9137)
        oval(50, 52, 58, 56, 0xF9C85F)
        oval(50, 64, 28, 21, 0xFDEDC6)
        eyes(38, 48, size: 6.5)
        snout(57)
    }

    private static func monkey() {
        roundEars(14, 53, 22, outer: 0x7C5238, inner: 0xF0C8A0)
        oval(50, 51, 70, 72, 0x8B5E40)
        mirrored { oval(38, 46, 28, 31, 0xF6D7B4) }
        oval(50, 66, 48, 32, 0xF6D7B4)
        eyes(39, 47)
        mirrored { disc(47, 60, 2.6, ink) }
        curve(from: (39, 68), via: (50, 78), to: (61, 68))
    }

    private static func owl() {
        mirrored { patch(0x6E5AA6, (19, 40), (16, 13), (42, 24)) }
        oval(50, 54, 76, 72, 0x8570C2)
        mirrored {
            disc(34, 49, 33, 0xE9E2FA)
            disc(34, 49, 20, 0xFAC744)
            curve(from: (37, 76), via: (41.5, 82), to: (46, 76), 0xC9BDEE)
        }
        eyes(34, 49, size: 12)
        patch(0xF2903A, softness: 3, (45.5, 59), (54.5, 59), (50, 69))
    }

    private static func panda() {
        mirrored { disc(23, 27, 27, 0x33363D) }
        oval(50, 55, 80, 70, 0xD5D8DE)
        oval(50, 55, 77, 67, 0xF7F8FA)
        mirrored {
            curve(from: (35, 50), via: (33, 53), to: (31, 56), width: 17, 0x33363D)
            disc(35, 51, 8, 0xFFFFFF)
        }
        eyes(35.5, 51, size: 5)
        snout(65)
    }

    private static func pig() {
        mirrored { patch(0xEC8FA2, softness: 7, (19, 40), (16, 19), (39, 25)) }
        oval(50, 55, 78, 68, 0xF9B7C3)
        oval(50, 64, 31, 22, 0xEF8FA3)
        mirrored { oval(44, 64, 4.6, 8, 0xA84D63) }
        eyes(33, 49)
    }

    private static func rabbit() {
        mirrored {
            curve(from: (39, 46), via: (32, 28), to: (33, 13), width: 17, 0xD8C5B2)
            curve(from: (38, 40), via: (33, 27), to: (33.5, 15), width: 7, 0xF4B6BE)
        }
        oval(50, 66, 64, 56, 0xE8D9C8)
        mirrored { oval(28, 73, 10, 7, 0xF4B6BE) }
        eyes(37, 62, size: 6.5)
        snout(70, nose: 0xE8788A)
    }

    private static func tiger() {
        roundEars(24, 26, 24, outer: 0xE9862B, inner: 0xFDEDC6)
        oval(50, 55, 80, 70, 0xF79E36)
        oval(50, 70, 38, 27, 0xFFF6E5)
        mirrored { for y in [52.0, 62] { patch(ink, softness: 1.5, (12, y - 2), (24, y + 1), (12.5, y + 3)) } }
        for y in [27.0, 35] { curve(from: (41, y), via: (50, y + 3), to: (59, y), width: 3.2) }
        eyes(35, 51)
        snout(63)
    }
}
