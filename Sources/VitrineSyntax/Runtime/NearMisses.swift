import SwiftSyntax

/// Warns about methods that look meant for a delegate or a data source, but that would never be called.
struct NearMisses {
    let type: TypeInfo
    let index: Index

    func warn(about part: TypeInfo.Part) {
        let requirements = index.optionalRequirements(of: type)
        // A method may be meant for a protocol whose source is not to be seen.
        guard !requirements.isEmpty, !index.adoptsUnknownProtocol(type) else { return }
        for method in type.methods[part.methods] where !method.isStatic && !method.syntax.modifiers.has("override") {
            guard let problem = problem(with: method, among: requirements) else { continue }
            method.file.warn("\(method.signature) is never called: \(problem)", at: method.syntax.name)
        }
    }

    private func problem(with method: Method, among requirements: [Method]) -> String? {
        let namesakes = requirements.filter { $0.signature == method.signature }
        if let requirement = namesakes.first {
            if method.syntax.modifiers.has("private") {
                return "it is private, so it does not satisfy \(requirement.owner.name)"
            }
            let overloads = type.methods.filter { $0.signature == method.signature }
            let isMet = namesakes.contains { wanted in overloads.contains { hasTypes(of: wanted, $0) } }
            return isMet ? nil : "in \(requirement.owner.name) its type is \(typeText(of: requirement))"
        }
        if let others = index.requirementsBySignature[method.signature] {
            let adopted = ([type] + index.subclasses(of: type)).flatMap(index.protocols)
            guard !others.contains(where: { other in adopted.contains { $0 === other.owner } }),
                let other = others.first(where: \.isOptionalRequirement), !other.signature.labels.isEmpty
            else { return nil }
            return "it belongs to \(other.owner.name), which \(type.name) does not conform to"
        }
        guard !method.syntax.modifiers.has("private", "fileprivate") else { return nil }
        return requirements.first { !type.declares($0.signature) && resembles(method, $0) }.map {
            "it nearly matches \($0.signature) of \($0.owner.name)"
        }
    }

    private func resembles(_ method: Method, _ requirement: Method) -> Bool {
        guard method.signature.labels.count == requirement.signature.labels.count, !method.signature.labels.isEmpty,
            method.syntax.parameters[0].type.names == requirement.syntax.parameters[0].type.names
        else { return false }
        func letters(_ signature: Signature) -> [Character] {
            // Whether the first argument has a label is a slip of its own.
            let first = signature.labels[0] == signature.name ? [] : [signature.labels[0]]
            return ([signature.name] + first + signature.labels.dropFirst()).joined().lowercased().filter(\.isLetter)
        }
        let own = letters(method.signature)
        let wanted = letters(requirement.signature)
        // Older names went on: sizeForItemAtIndexPath.
        if own.starts(with: wanted) { return true }
        return abs(own.count - wanted.count) <= 2 && wanted.difference(from: own).count <= 2
    }

    /// An alias, or a type that this module declares, may well be the same type under another name.
    private func hasTypes(of requirement: Method, _ method: Method) -> Bool {
        zip(types(of: method), types(of: requirement)).allSatisfy { own, wanted in
            let name = String(own.prefix { $0.isLetter || $0.isNumber || $0 == "_" })
            return own == wanted || index.aliases.keys.contains { $0.split(separator: ".").last == name[...] }
                || index.aliases[wanted] != nil || [own, wanted].contains { $0.contains(where: "(.[<".contains) }
        }
    }

    private func types(of method: Method) -> [String] {
        (method.syntax.parameters.map(\.type.castable) + [method.syntax.resultType]).map {
            $0.replacing("any ", with: "").filter { !$0.isWhitespace }
        }
    }

    private func typeText(of method: Method) -> String {
        "(\(method.syntax.parameters.map(\.type.castable).joined(separator: ", "))) -> \(method.syntax.resultType)"
    }
}
