// Swift Testing declares this overlay but does not ship it on Linux. Without a module of this name,
// `import Testing` fails beside `import CoreGraphics`.
