#include "market/Certificate.h"

#include "core/Text.h"
#include "petfile/Writing.h"

#include <QFile>
#include <QLockFile>
#include <QSslKey>

#include <openssl/pem.h>
#include <openssl/x509.h>

#include <memory>

namespace petyard::market {
namespace {

/// A key, and a certificate signed with it. Empty if the library fails.
QByteArray newCertificate()
{
    constexpr long century = 100L * 365 * 24 * 3600;
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                                                  EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
    const std::unique_ptr<BIO, decltype(&BIO_free)> pem(BIO_new(BIO_s_mem()), BIO_free);
    if (!key || !certificate || !pem)
        return {};
    X509* x509 = certificate.get();
    X509_NAME* name = X509_get_subject_name(x509);
    const bool isMade =
        X509_set_version(x509, X509_VERSION_3) == 1 && ASN1_INTEGER_set(X509_get_serialNumber(x509), 1) == 1 &&
        X509_gmtime_adj(X509_getm_notBefore(x509), 0) != nullptr &&
        X509_gmtime_adj(X509_getm_notAfter(x509), century) != nullptr &&
        X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Petyard market"),
                                   -1, -1, 0) == 1 &&
        X509_set_issuer_name(x509, name) == 1 && X509_set_pubkey(x509, key.get()) == 1 &&
        X509_sign(x509, key.get(), EVP_sha256()) > 0 && PEM_write_bio_X509(pem.get(), x509) == 1 &&
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1;
    char* bytes = nullptr;
    const long size = BIO_get_mem_data(pem.get(), &bytes);
    return isMade ? QByteArray(bytes, size) : QByteArray();
}

QByteArray pemAt(const QString& path)
{
    constexpr qint64 longest = 1 << 20;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(longest) : QByteArray();
}

bool belongTogether(const QSslCertificate& certificate, const QSslKey& key)
{
    const QByteArray pem = key.toPem();
    const std::unique_ptr<BIO, decltype(&BIO_free)> input(
        BIO_new_mem_buf(pem.constData(), static_cast<int>(pem.size())), BIO_free);
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> read(
        PEM_read_bio_PrivateKey(input.get(), nullptr, nullptr, nullptr), EVP_PKEY_free);
    return read && X509_check_private_key(static_cast<X509*>(certificate.handle()), read.get()) == 1;
}

} // namespace

Result<QSslConfiguration> readCertificate(const QString& certificatePath, const QString& keyPath)
{
    const QList<QSslCertificate> chain = QSslCertificate::fromData(pemAt(certificatePath));
    const QSslKey key = chain.isEmpty() ? QSslKey() : QSslKey(pemAt(keyPath), chain.first().publicKey().algorithm());
    if (key.isNull() || !belongTogether(chain.first(), key))
        return Error{Text::tr("%1 and %2 are not a PEM certificate and its key, without a passphrase.")
                         .arg(certificatePath, keyPath)};
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    tls.setCaCertificates({});
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    return tls;
}

Result<QSslConfiguration> ownCertificate(const QString& folder)
{
    const QString path = folder + "/certificate.pem";
    // A first `serve` and a first `invite` may run at once.
    QLockFile turn(path + ".lock");
    if (turn.lock() && !QFile::exists(path)) {
        const QByteArray pem = newCertificate();
        if (const Checked<Done> written = pem.isEmpty() ? Done{} : writeFile(path, pem, ownerOnly); !written)
            return Error{written.error().cause()};
    }
    return readCertificate(path, path);
}

QString fingerprintOf(const QSslConfiguration& tls)
{
    return QString::fromLatin1(tls.localCertificate().digest(QCryptographicHash::Sha256).toHex());
}

} // namespace petyard::market
